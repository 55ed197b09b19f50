format: 1
id: returned-aura-chooses-without-targeting
title: An Aura that enters without being cast goes on a legal creature of its controller's choice, even one with shroud
rules:
  2026-04: ["303.4f"]
players:
  - name: Alex
    hand: [Perennation]
    battlefield: [4 Plains, Swamp, Forest, Grizzly Bears]
    graveyard: [Pacifism]
  - name: Bianca
    battlefield: [Elvish Lookout, Black Knight]
steps:
  - {cast: Perennation, by: Alex, targets: [Pacifism]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Elvish Lookout], offered: [Grizzly Bears, Elvish Lookout]}
  - expect:
      cards: {Pacifism: {attached_to: Elvish Lookout}}
