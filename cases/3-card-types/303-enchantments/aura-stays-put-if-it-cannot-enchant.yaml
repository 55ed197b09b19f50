format: 1
id: aura-stays-put-if-it-cannot-enchant
title: An Aura that is returned attached to a creature that it can't enchant never enters
rules:
  2026-04: ["303.4i"]
notes: "Abundant Growth enchants only a land. Had it entered even briefly, its controller would draw a card."
players:
  - name: Alex
    hand: [Iridescent Drake]
    battlefield: [4 Island]
    graveyard: [Abundant Growth, Scavenged Weaponry]
  - name: Bianca
steps:
  - {cast: Iridescent Drake, by: Alex}
branches:
  - name: illegal
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Abundant Growth]}]}
      - expect:
          cards: {Iridescent Drake: {zone: battlefield}, Abundant Growth: {zone: graveyard}}
          players: {Alex: {hand: 0}}
  - name: legal
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Scavenged Weaponry]}]}
      - expect:
          cards: {Scavenged Weaponry: {attached_to: Iridescent Drake}}
          players: {Alex: {hand: 1}}
        shows: []
