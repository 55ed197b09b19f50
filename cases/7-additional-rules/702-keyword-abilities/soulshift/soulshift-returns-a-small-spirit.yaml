format: 1
id: soulshift-returns-a-small-spirit
title: Soulshift 4 returns a Spirit card with mana value 4 or less
rules:
  2026-04: ["702.46a"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, Hundred-Talon Kami]
    graveyard: [Disowned Ancestor, Lantern Kami, Grizzly Bears]
  - {name: Bianca}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Hundred-Talon Kami]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Lantern Kami], offered: [Lantern Kami, Disowned Ancestor]}
      - {by: Alex, accept: true}
  - expect: {cards: {Lantern Kami: {zone: hand}}}
