<script lang="ts">
  import Controls from './Controls.svelte';

  let move = $state({ x: 0, y: 0 });
  let firing = $state(false);
  let playing = $state(true);
  let armed = $state(true);
  let steady = $state(false);
</script>

<button id="quit" onclick={() => (playing = !playing)}>Quit</button>
<button id="disarm" onclick={() => (armed = !armed)}>Disarm</button>
<button id="steady" onclick={() => (steady = !steady)}>Steady</button>
<output>{move.x.toFixed(2)} {move.y.toFixed(2)} {firing}</output>
<main>
  {#if playing}
    <Controls
      deadZone={steady ? 0.5 : 0}
      {armed}
      speed={Math.hypot(move.x, move.y)}
      onmove={(x, y) => (move = { x, y })}
      onfire={(held) => (firing = held)}
    />
  {/if}
</main>
<rg-world>
  <rg-world-panel position={[move.x, move.y, 0]} always-on-top={steady}>Player</rg-world-panel>
</rg-world>
