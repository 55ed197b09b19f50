format: 1
id: powerless-deathtouch-attacker-is-no-help-to-a-trampler
title: A deathtouch attacker that assigns no damage does not count as lethal for a trampler that shares its blocker
rules:
  2026-04: ["702.19b"]
players:
  - name: Alex
    battlefield: [Colossal Dreadmaw, Ornithopter, {card: Basilisk Collar, attached_to: Ornithopter}]
  - name: Bianca
    battlefield: [Wall of Air, Brave the Sands]
steps:
  - {attack: {Colossal Dreadmaw: Bianca, Ornithopter: Bianca}, by: Alex}
  - {block: [{creature: Wall of Air, against: Colossal Dreadmaw}, {creature: Wall of Air, against: Ornithopter}], by: Bianca}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Bianca: 6}, refused: true}
      - {by: Alex, assign: {Wall of Air: 5, Bianca: 1}}
      - {by: Bianca, assign: {Colossal Dreadmaw: 1}}
  - expect: {players: {Bianca: {life: 19}}}
