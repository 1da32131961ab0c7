/** The build inlines stylesheets as minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}
