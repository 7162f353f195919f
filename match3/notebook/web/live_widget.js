// The live board as a widget.

export default () => {
  const shared = { rested: -Infinity }; // of a board's views, only the first to come to rest says so
  return { render: ({ model, el }) => render(model, el, shared) };
};
