format: 1
id: warped-card-is-cast-and-not-played-as-a-land
title: A card exiled by warp may be cast later, but its land face may not be played
rules:
  2026-04: ["702.185a"]
players:
  - name: Alex
    hand: [Akoum Warrior]
    battlefield: ["Tannuk, Steadfast Second", 6 Mountain]
  - name: Bianca
steps:
  - {cast: Akoum Warrior, by: Alex, using: warp}
  - advance: {turn: Alex, step: main-1}
  - {play: Akoum Warrior, by: Alex, face: Akoum Teeth, refused: true, no_control: Nothing lets it be played from exile.}
  - {cast: Akoum Warrior, by: Alex}
  - expect: {cards: {Akoum Warrior: {zone: stack}}}
