format: 1
id: trigger-doubler-doubles-only-what-it-names
title: Virtue of Knowledge doubles its controller's triggers that a permanent's entering causes, and no others
rules:
  2026-04: ["603.2d"]
players:
  - {name: Alex, hand: [Memnite, Shock], battlefield: [Virtue of Knowledge, Soul Warden, Mountain, Doomed Traveler]}
  - {name: Bianca, battlefield: [Soul Warden]}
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
