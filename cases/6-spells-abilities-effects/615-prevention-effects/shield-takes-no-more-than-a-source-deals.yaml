format: 1
id: shield-takes-no-more-than-a-source-deals
title: A shield is shared out among sources, each up to what it deals
rules:
  2026-04: ["615.7"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Child of Night, Memnite]}
  - {name: Bianca, hand: [Healing Salve], battlefield: [Plains]}
steps:
  - {attack: {Grizzly Bears: Bianca, Child of Night: Bianca, Memnite: Bianca}, by: Alex}
  - {cast: Healing Salve, by: Bianca, targets: [Bianca], modes: [2]}
  - resolve: all
  - advance: main-2
    choices:
      - {by: Bianca, assign: {Child of Night: 3}, refused: true}
      - {by: Bianca, assign: {Child of Night: 2, Memnite: 1}}
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
