format: 1
id: choosing-a-party
title: Stick Together keeps one creature for each party role
rules:
  2026-04: ["700.8d"]
players:
  - name: Alex
    battlefield: [Soul Warden, Prodigal Pyromancer, Grizzly Bears, 5 Plains]
    hand: [Stick Together]
  - name: Bianca
steps:
  - {cast: Stick Together, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Soul Warden, Prodigal Pyromancer], if_asked: true}
      - {by: Alex, pick: [Soul Warden], if_asked: true}
      - {by: Alex, pick: [Prodigal Pyromancer], if_asked: true}
  - expect:
      cards:
        Soul Warden: {zone: battlefield}
        Prodigal Pyromancer: {zone: battlefield}
        Grizzly Bears: {zone: graveyard}
