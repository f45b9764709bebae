<script lang="ts" module>
  import AppWindow from '@lucide/svelte/icons/app-window';
  import File from '@lucide/svelte/icons/file';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Menu from '@lucide/svelte/icons/menu';
  import MousePointer from '@lucide/svelte/icons/mouse-pointer';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import Move from '@lucide/svelte/icons/move';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import SquareX from '@lucide/svelte/icons/square-x';
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import type { EventKind, Gesture, GuiEvent } from '../../src-main/model/event.ts';
  import type { Icon } from '../ui/icon.ts';

  const BY_KIND: Partial<Record<EventKind, Icon>> = {
    menu: Menu,
    'opens-modal': AppWindow,
    'opens-modeless': AppWindow,
    terminal: SquareX,
  };
  const BY_GESTURE: Record<Gesture, Icon> = {
    click: MousePointer,
    'double-click': MousePointerClick,
    'context-menu': Menu,
    drag: Move,
    type: TextCursorInput,
    'choose-file': File,
    select: ListChecks,
    open: MousePointerClick,
    expand: ListChecks,
    edit: TextCursorInput,
    'drag-item': Move,
    scroll: MousePointer,
    hover: MousePointer,
    resize: AppWindow,
    slide: SlidersHorizontal,
    key: Keyboard,
    close: SquareX,
    restart: RotateCcw,
  };
</script>

<script lang="ts">
  const { event }: { event: GuiEvent } = $props();
  const Glyph = $derived(BY_KIND[event.kind] ?? BY_GESTURE[event.gesture]);
</script>

<Glyph size={14} color="var(--text-muted)" />
