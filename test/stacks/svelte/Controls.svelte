<script lang="ts">
  import 'rg-controls';
  import type {} from 'rg-controls/svelte';

  interface Props {
    deadZone: number;
    armed: boolean;
    speed: number;
    onmove(x: number, y: number): void;
    onfire(held: boolean): void;
  }
  const { deadZone, armed, speed, onmove, onfire }: Props = $props();
</script>

<rg-interface-host>
  <rg-joystick
    {deadZone}
    class={{ running: speed > 0.9 }}
    onrg-change={(event) => onmove(event.valueX, event.valueY)}
  ></rg-joystick>
  {#if armed}
    <rg-pressable onrg-press={() => onfire(true)} onrg-release={() => onfire(false)}>
      Fire
    </rg-pressable>
  {/if}
</rg-interface-host>
