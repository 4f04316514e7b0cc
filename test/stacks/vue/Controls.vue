<script setup lang="ts">
import 'rg-controls';
import type {} from 'rg-controls/vue';

defineProps<{ deadZone: number; armed: boolean; speed: number }>();
const emit = defineEmits<{ move: [x: number, y: number]; fire: [held: boolean] }>();
</script>

<template>
  <rg-interface-host>
    <rg-joystick
      :dead-zone="deadZone"
      :class="{ running: speed > 0.9 }"
      @rg-change="emit('move', $event.valueX, $event.valueY)"
    />
    <rg-pressable v-if="armed" @rg-press="emit('fire', true)" @rg-release="emit('fire', false)">
      Fire
    </rg-pressable>
  </rg-interface-host>
</template>
