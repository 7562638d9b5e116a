/** Lays out random tables with the page's own code, and lists whatever overlaps or moves. */
async () => {
  const { planTable } = await import("/web/table/plan.js");
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const dot = (a, b) => a.x * b.x + a.y * b.y;
  const across = ({ x, y }) => ({ x: -y, y: x });
  const reach = (piece, axis) =>
    (Math.abs(dot(piece.along, axis)) * piece.length +
      Math.abs(dot(across(piece.along), axis)) * piece.width) /
    2;
  const apart = (a, b) =>
    Math.abs(a.centre.x - b.centre.x) + Math.abs(a.centre.y - b.centre.y) > 4 ||
    [a.along, across(a.along), b.along, across(b.along)].some(
      (axis) =>
        Math.abs(dot(a.centre, axis) - dot(b.centre, axis)) >=
        reach(a, axis) + reach(b, axis) - 1e-9,
    );
  const piecesOf = ({ dominoes, socket, away }) => [
    ...dominoes.map((domino) => ({ ...domino, length: 2, width: 1 })),
    { name: "socket", centre: socket, along: away, length: 1.3, width: 1.3 },
  ];

  const faults = [];
  for (let table = 0; table < 560; table++) {
    const [players, landscape] = [2 + (table % 7), table % 2 === 0];
    // Short trains crowd the hub, and long ones each other.
    const longest = random() < 0.5 ? 4 : 45;
    const names = [...Array.from({ length: players }, (_, seat) => String(seat)), "mexican"];
    const trains = names.map((train) => {
      const tiles = [];
      for (let left = Math.floor(random() * longest); left; left--) {
        // With both Wilds, a train can have three doubles in a row, even at its start.
        const doubles = ["2-2", "wild as 2-2", "wild as 2-2"];
        if (random() < 0.3) tiles.push(...doubles.slice(0, 1 + random() * random() * 4));
        if (tiles.length && random() < 0.1) tiles.push("twist");
        if (left > 1 || random() < 0.5) tiles.push("1-2");
      }
      return { train, tiles };
    });
    const view = {
      seat: 0,
      players: names.slice(0, -1),
      trains,
    };
    const plan = planTable(view, landscape);
    const pieces = plan.trains.flatMap(piecesOf);
    pieces.forEach((a, index) => {
      for (const b of pieces.slice(0, index))
        if (!apart(a, b)) faults.push(`${a.name} on ${b.name}, with ${players} players`);
    });
    const earlier = trains.map((train) => ({
      ...train,
      tiles: train.tiles.slice(0, random() * 45),
    }));
    planTable({ ...view, trains: earlier }, landscape).trains.forEach(({ dominoes }, index) => {
      const later = plan.trains[index].dominoes.slice(0, dominoes.length);
      if (JSON.stringify(dominoes) !== JSON.stringify(later)) faults.push("a domino moved");
    });
  }
  return [...new Set(faults)];
};
