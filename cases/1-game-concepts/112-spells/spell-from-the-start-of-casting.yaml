format: 1
id: spell-from-the-start-of-casting
title: Tormenting Voice is already on the stack when its cost is paid, so it cannot be the card discarded
rules:
  2008-10: ["213.1"]
  2026-04: ["112.1"]
players:
  - name: Alex
    hand: [Tormenting Voice]
    battlefield: [2 Mountain]
    library: [Shock, 2 Forest]
  - name: Bianca
steps:
  - cast: Tormenting Voice
    by: Alex
    refused: true
  - advance: {turn: Alex, step: main-1}
  - cast: Tormenting Voice
    by: Alex
    choices:
      - {by: Alex, pick: [Shock], if_asked: true}
  - expect:
      cards:
        Tormenting Voice: {zone: stack}
        Shock: {zone: graveyard}
