format: 1
id: new-targets-may-keep-some
title: Redirect may change one of Arc Trail's targets and leave the other
rules:
  2026-04: ["115.7d"]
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
      - {by: Bianca, pick: [Alex]}
      - {by: Bianca, pick: [Llanowar Elves]}
  - expect:
      players: {Alex: {life: 18}}
      cards: {Runeclaw Bear: {zone: battlefield}, Llanowar Elves: {zone: graveyard}}
