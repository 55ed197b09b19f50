format: 1
id: day-turns-to-night-in-the-untap-step
title: "After a day turn with no spells, it is night before the next upkeep"
rules:
  2026-04: ["703.4b"]
game: {daytime: day}
players:
  - name: Alex
    hand: [Fearful Villager]
    battlefield: [3 Mountain]
  - name: Bianca
steps:
  - {cast: Fearful Villager, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Fearful Villager: {name: Fearful Villager}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Fearful Villager: {name: Fearsome Werewolf}}, game: {stack: 0}}
