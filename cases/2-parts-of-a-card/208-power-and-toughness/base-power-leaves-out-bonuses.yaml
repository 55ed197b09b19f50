format: 1
id: base-power-leaves-out-bonuses
title: A creature with a counter has more than its base power, and one without has not
rules:
  2026-04: ["208.4b"]
players:
  - name: Alex
    battlefield: [{card: "Baird, Argivian Recruiter", as: baird}, Forest]
    hand: [Battlegrowth]
  - name: Bianca
branches:
  - name: with a counter
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [baird]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect: {count: [{token: Soldier, is: 1}]}
  - name: without
    steps:
      - advance: end
      - expect: {game: {stack: 0}}
