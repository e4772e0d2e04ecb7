// Gets about two sums in three right.
export default ({ last, random }) => {
  const [, a, b] = last.match(/(\d+)\s*\+\s*(\d+)\D*$/);
  return Number(a) + Number(b) + (random() < 2 / 3 ? 0 : 1);
};
