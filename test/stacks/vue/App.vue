<script setup lang="ts">
import { ref } from 'vue';
import Controls from './Controls.vue';

const move = ref({ x: 0, y: 0 });
const firing = ref(false);
const playing = ref(true);
const armed = ref(true);
const steady = ref(false);
</script>

<template>
  <button id="quit" @click="playing = !playing">Quit</button>
  <button id="disarm" @click="armed = !armed">Disarm</button>
  <button id="steady" @click="steady = !steady">Steady</button>
  <output>{{ move.x.toFixed(2) }} {{ move.y.toFixed(2) }} {{ firing }}</output>
  <main>
    <Controls
      v-if="playing"
      :dead-zone="steady ? 0.5 : 0"
      :armed
      :speed="Math.hypot(move.x, move.y)"
      @move="(x, y) => (move = { x, y })"
      @fire="firing = $event"
    />
  </main>
  <rg-world>
    <rg-world-panel :position="[move.x, move.y, 0]" :always-on-top="steady">Player</rg-world-panel>
  </rg-world>
</template>
