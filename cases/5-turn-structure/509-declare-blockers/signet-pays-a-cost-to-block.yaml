format: 1
id: signet-pays-a-cost-to-block
title: A mana ability that itself costs mana can be used to pay a cost to block
rules:
  2026-04: ["509.1e", "509.1f"]
players:
  - name: Alex
    battlefield: [Archangel of Tithes]
  - name: Bianca
    battlefield: [2 Giant Spider, Island, Dimir Signet]
steps:
  - {attack: {Archangel of Tithes: Bianca}, by: Alex}
  - {block: [{creature: {card: Giant Spider, nth: 1}, against: Archangel of Tithes}, {creature: {card: Giant Spider, nth: 2}, against: Archangel of Tithes}], by: Bianca, pay: [Island, Dimir Signet]}
  - expect: {cards: {Archangel of Tithes: {blocked: true}, Dimir Signet: {tapped: true}}}
