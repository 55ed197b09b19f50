format: 1
id: permanent-that-cannot-enter-goes-to-the-graveyard
title: "Under Worms of the Earth, a Clone that copies Dryad Arbor goes to the graveyard"
rules:
  2026-04: ["608.3e", "614.17d"]
examples: ["608.3e-1"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island, Soul Warden]
  - name: Bianca
    battlefield: [Worms of the Earth, Dryad Arbor]
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Dryad Arbor], if_asked: true}]}
  - expect: {cards: {Clone: {zone: graveyard}}, players: {Alex: {life: 20}}}
