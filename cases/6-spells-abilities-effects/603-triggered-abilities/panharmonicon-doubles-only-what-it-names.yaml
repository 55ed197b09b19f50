format: 1
id: panharmonicon-doubles-only-what-it-names
title: Panharmonicon doubles its controller's triggers that a creature's entering causes, and no others
rules:
  2026-04: ["603.2d"]
players:
  - {name: Alex, hand: [Memnite, Shock], battlefield: [Panharmonicon, Soul Warden, Mountain, Doomed Traveler]}
  - {name: Bianca, battlefield: [Essence Warden]}
branches:
  - name: entering
    steps:
      - {cast: Memnite, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 22}, Bianca: {life: 21}}}
  - name: dying
    steps:
      - {cast: Shock, by: Alex, targets: [Doomed Traveler]}
      - resolve: top
      - expect: {game: {stack: 1}}
