format: 1
id: no-transforming-into-a-sorcery
title: A permanent whose back face is a sorcery doesn't transform
rules:
  2026-04: ["701.27d", "712.10"]
notes: Liquimetal Coating and March of the Machines make it a creature, and Xenograft makes it a Human.
players:
  - name: Alex
    battlefield: [{card: Invasion of Kylem, as: siege}, Liquimetal Coating, March of the Machines, {card: Xenograft, chosen: {type: Human}}, 2 Forest]
    hand: [Moonmist]
  - name: Bianca
steps:
  - {activate: Liquimetal Coating, by: Alex, targets: [siege]}
  - resolve: all
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect:
      cards: {siege: {zone: battlefield, name: Invasion of Kylem}, Moonmist: {zone: graveyard}}
