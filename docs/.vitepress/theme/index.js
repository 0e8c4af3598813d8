// VitePress's own theme, in Baize's colours, with a player for the examples.
import '@fontsource/nunito/latin-400.css';
import '@fontsource/nunito/latin-400-italic.css';
import '@fontsource/nunito/latin-700.css';
import theme from 'vitepress/theme-without-fonts';
import { h, ref } from 'vue';
import './theme.css';

/** `<Player games="match cards" />` shows one of those examples at a time. */
const Player = {
  props: ['games'],
  setup({ games }) {
    const names = games.split(' ');
    const shown = ref(names[0]);
    const button = (name) =>
      h('button', { 'aria-pressed': name === shown.value, onClick: () => (shown.value = name) }, name);
    return () =>
      h('div', { class: 'player' }, [
        h('div', names.map(button)),
        h('iframe', { key: shown.value, src: `/play/${shown.value}.html`, title: `The ${shown.value} example` }),
      ]);
  },
};

export default { extends: theme, enhanceApp: ({ app }) => app.component('Player', Player) };
