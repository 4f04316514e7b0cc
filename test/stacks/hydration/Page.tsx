import { useEffect } from 'react';
import { Throttle } from './Throttle';

/** Every element, in the flow of a page. `quiet` is for those that write attributes on themselves. */
export function Page({ quiet }: { quiet: boolean }) {
  useEffect(() => void (document.title = 'hydrated'), []);
  return (
    <>
      <Throttle />
      <p>
        Text{' '}
        <rg-pressable suppressHydrationWarning={quiet} toggle>
          Lights
        </rg-pressable>{' '}
        around{' '}
        <rg-joystick
          suppressHydrationWarning={quiet}
          id="small"
          knobRatio={0.3}
          disabled={false}
          className="small"
        >
          <b slot="knob">+</b>
        </rg-joystick>
        <rg-joystick suppressHydrationWarning={quiet} hidden /> them
      </p>
      <rg-world>
        <canvas width={900} height={900} />
        <rg-world-panel suppressHydrationWarning={quiet} position="1 0 0">
          Sign
        </rg-world-panel>
        <rg-interface-host>
          <span>Score</span>
        </rg-interface-host>
        <rg-touch-controls show="always">
          <rg-control suppressHydrationWarning={quiet} name="jump" size="small">
            Jump
          </rg-control>
        </rg-touch-controls>
      </rg-world>
      <rg-world-panel>A panel that the page places</rg-world-panel>
      <footer>The end</footer>
    </>
  );
}
