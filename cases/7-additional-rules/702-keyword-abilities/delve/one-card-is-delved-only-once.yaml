format: 1
id: one-card-is-delved-only-once
title: One card in the graveyard can't pay for two mana of a delve spell
rules:
  2026-04: ["702.66a", "702.66c"]
players:
  - name: Alex
    battlefield: [4 Forest]
    hand: [Hooting Mandrills]
    graveyard: [Shock, Fog]
  - name: Bianca
steps:
  - {cast: Hooting Mandrills, by: Alex, pay: [4 Forest, {delve: Shock}, {delve: Shock}], refused: true}
  - {cast: Hooting Mandrills, by: Alex, pay: [4 Forest, {delve: Shock}, {delve: Fog}]}
  - expect: {cards: {Hooting Mandrills: {zone: stack}}}
