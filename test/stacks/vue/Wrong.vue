<!-- The checker must report each line that is marked, and no other. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';

const stick = useTemplateRef('stick');
stick.value?.setValue(1, 0);
stick.value?.setCamera(); // wrong
</script>

<template>
  <div @rg-press="(event) => event.name">
    <rg-joystick ref="stick" key="a" dead-zone="0.2" :directions="8" style="left: 0" disabled />
    <rg-joystick
      visibility="when-touched"
      :devices="['touch']"
      @rg-tap.once="(event) => event.valueX"
    />
    <rg-pressable toggle emit="Space" aria-label="Jump" @click="(event) => event.button" />
    <rg-control name="zoom" kind="pinch" @rg-change="(event) => 'scale' in event && event.scale" />
    <rg-world-panel position="1 0 0" :scale="2" double-sided />
  </div>

  <rg-joystick mode="static" class="wrong" />
  <rg-joystick dead-zone="wide" class="wrong" />
  <rg-joystick :directions="6" class="wrong" />
  <rg-joystick :value-x="1" class="wrong" />
  <rg-joystick class="wrong" @rg-change="(event) => event.detail" />
  <rg-pressable class="wrong" @rg-press="(event) => event.valueX" />
  <div class="wrong" @rg-change="(event) => event.valueX" />
  <rg-control kind="wheel" class="wrong" />
  <rg-world-panel :position="true" class="wrong" />
  <rg-stick class="wrong" />
</template>
