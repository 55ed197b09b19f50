format: 1
id: blessing-spares-what-is-attached
title: Benevolent Blessing leaves an Aura that is already there and bars a new one
rules:
  2026-04: ["702.16p"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}, 4 Plains]
    hand: [Benevolent Blessing, Pacifism]
  - name: Bianca
steps:
  - {cast: Benevolent Blessing, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Alex, color: white}
  - expect:
      cards: {Holy Strength: {zone: battlefield}, Benevolent Blessing: {zone: battlefield}}
  - {cast: Pacifism, by: Alex, targets: [Grizzly Bears], refused: true}
  - {cast: Pacifism, by: Alex, targets: [Hill Giant]}
  - resolve: all
