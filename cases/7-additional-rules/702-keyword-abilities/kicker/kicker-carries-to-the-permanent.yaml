format: 1
id: kicker-carries-to-the-permanent
title: A kicked creature enters with its bonus, and loses it when it is flickered
rules:
  2026-04: ["702.33e"]
players:
  - name: Alex
    battlefield: [5 Forest, 2 Plains]
    hand: [Kavu Titan, Momentary Blink]
  - name: Bianca
steps:
  - cast: Kavu Titan
    by: Alex
    pay: [5 Alex's Forest]
    choices:
      - {by: Alex, accept: true}
  - resolve: all
  - expect:
      cards: {Kavu Titan: {power: 5, toughness: 5}}
  - {cast: Momentary Blink, by: Alex, targets: [Kavu Titan]}
  - resolve: all
  - expect:
      cards: {Kavu Titan: {power: 2, toughness: 2}}
