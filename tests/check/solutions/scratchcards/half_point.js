function part1(text) {
  let points = 0;
  for (const line of text.trim().split("\n")) {
    const [winning, held] = line.split(":")[1].split("|").map((side) => side.match(/\d+/g));
    points += Math.pow(2, held.filter((number) => winning.includes(number)).length - 1);
  }
  return points;
}
