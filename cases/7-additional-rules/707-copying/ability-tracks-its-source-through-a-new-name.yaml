format: 1
id: ability-tracks-its-source-through-a-new-name
title: A Shapeshifter that activates Olivia's ability gets the counter after it has become something else
rules:
  2026-04: ["707.11"]
examples: ["707.11-1"]
players:
  - name: Alex
    hand: [Olivia Voldaren]
    battlefield: [2 Swamp, 2 Mountain, Craw Wurm]
  - name: Bianca
    hand: [Ashcoat Bear]
    battlefield: [Unstable Shapeshifter, 2 Plateau, 2 Forest]
steps:
  - {cast: Olivia Voldaren, by: Alex}
  - resolve: all
  - activate: Unstable Shapeshifter
    by: Bianca
    targets: [Craw Wurm]
    ability: deals 1 damage
    pay: [{mana: R, from: {card: Plateau, nth: 1}}, {mana: R, from: {card: Plateau, nth: 2}}]
  - {cast: Ashcoat Bear, by: Bianca}
  - resolve: all
  - expect:
      cards:
        Unstable Shapeshifter: {name: Ashcoat Bear, counters: {+1/+1: 1}}
        Craw Wurm: {damage: 1}
        Olivia Voldaren: {counters: {+1/+1: 0}}
