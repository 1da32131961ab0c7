declare module 'animejs/lib/anime.es.js' {
  const anime: import('golf-director').Anime & { remove(target: Element): void };
  export default anime;
}
