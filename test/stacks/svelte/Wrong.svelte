<!-- The checker must report each line that is marked, and no other. -->
<script lang="ts">
  import type { RgJoystick, RgWorld } from 'rg-controls';

  let stick: RgJoystick | undefined = $state();
  let world: RgWorld | undefined = $state();
</script>

<div onrg-press={(event) => event.name}>
  <rg-joystick bind:this={stick} dead-zone="0.2" directions={8} style="left: 0" disabled
  ></rg-joystick>
  <rg-joystick visibility="when-touched" devices={['touch']} onrg-tap={(e) => e.valueX}
  ></rg-joystick>
  <rg-pressable toggle emit="Space" aria-label="Jump" onrg-presscapture={(e) => e.x}></rg-pressable>
  <rg-control name="zoom" kind="pinch" onrg-change={(event) => 'scale' in event && event.scale}
  ></rg-control>
  <rg-world-panel position="1 0 0" scale={2} double-sided></rg-world-panel>
</div>

<rg-joystick mode="static" class="wrong"></rg-joystick>
<rg-joystick dead-zone="wide" class="wrong"></rg-joystick>
<rg-joystick directions={6} class="wrong"></rg-joystick>
<rg-joystick valueX={1} class="wrong"></rg-joystick>
<rg-joystick bind:this={world} class="wrong"></rg-joystick>
<rg-joystick onrg-change={(event) => event.detail} class="wrong"></rg-joystick>
<rg-pressable onrg-press={(event) => event.valueX} class="wrong"></rg-pressable>
<div onrg-change={(event) => event.valueX} class="wrong"></div>
<rg-control kind="wheel" class="wrong"></rg-control>
<rg-world-panel position={true} class="wrong"></rg-world-panel>
