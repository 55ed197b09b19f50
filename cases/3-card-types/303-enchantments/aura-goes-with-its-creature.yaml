format: 1
id: aura-goes-with-its-creature
title: An Aura goes to its owner's graveyard when its creature leaves
rules:
  2026-04: ["303.4c"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [{card: Pacifism, attached_to: Grizzly Bears}, Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      players: {Alex: {graveyard: [Unsummon, Pacifism]}}
