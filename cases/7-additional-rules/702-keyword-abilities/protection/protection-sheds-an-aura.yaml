format: 1
id: protection-sheds-an-aura
title: A white Aura goes to the graveyard when its creature gains protection from white
rules:
  2026-04: ["702.16c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, 2 Plains]
    hand: [Feat of Resistance]
  - name: Bianca
steps:
  - {cast: Feat of Resistance, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Alex, color: white}
  - expect:
      cards: {Holy Strength: {zone: graveyard}, Grizzly Bears: {power: 3, toughness: 3}}
