format: 1
id: new-targets-may-swap
title: Redirect can swap Arc Trail's two targets, since only the final set must be legal
rules:
  2026-04: ["115.7e"]
examples: ["115.7e-1"]
players:
  - name: Alex
    hand: [Arc Trail]
    battlefield: [2 Mountain]
  - name: Bianca
    hand: [Redirect]
    battlefield: [2 Island, Runeclaw Bear, Llanowar Elves]
steps:
  - {cast: Arc Trail, by: Alex, targets: [Runeclaw Bear, Llanowar Elves]}
  - {cast: Redirect, by: Bianca, targets: [Arc Trail]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Llanowar Elves]}
      - {by: Bianca, pick: [Runeclaw Bear]}
  - expect: {cards: {Runeclaw Bear: {zone: battlefield, damage: 1}, Llanowar Elves: {zone: graveyard}}}
