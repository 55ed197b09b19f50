format: 1
id: life-floor-counts-simultaneous-lifelink
title: Ali from Cairo looks at the life that is lost and gained together
rules:
  2026-04: ["120.4c"]
players:
  - {name: Alex, battlefield: [Craw Wurm, Memnite]}
  - {name: Bianca, life: 2, battlefield: [Ali from Cairo, Child of Night]}
steps:
  - {attack: {Craw Wurm: Bianca, Memnite: Bianca}, by: Alex}
  - {block: {Child of Night: Memnite}, by: Bianca}
  - advance: main-2
  - expect: {players: {Bianca: {life: 1}}}
