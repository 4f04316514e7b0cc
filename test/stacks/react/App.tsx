import { useState } from 'react';
import { Controls } from './Controls';

export function App() {
  const [[x, y], setMove] = useState([0, 0]);
  const [firing, setFiring] = useState(false);
  const [playing, setPlaying] = useState(true);
  const [armed, setArmed] = useState(true);
  const [steady, setSteady] = useState(false);
  return (
    <>
      <button id="quit" onClick={() => setPlaying(!playing)}>
        Quit
      </button>
      <button id="disarm" onClick={() => setArmed(!armed)}>
        Disarm
      </button>
      <button id="steady" onClick={() => setSteady(!steady)}>
        Steady
      </button>
      <output>{`${x.toFixed(2)} ${y.toFixed(2)} ${firing}`}</output>
      <main>
        {playing && (
          <Controls
            deadZone={steady ? 0.5 : 0}
            armed={armed}
            speed={Math.hypot(x, y)}
            onMove={(x, y) => setMove([x, y])}
            onFire={setFiring}
          />
        )}
      </main>
      <rg-world>
        <rg-world-panel position={[x, y, 0]} always-on-top={steady}>
          Player
        </rg-world-panel>
      </rg-world>
    </>
  );
}
