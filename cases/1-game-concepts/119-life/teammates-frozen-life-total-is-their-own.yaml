format: 1
id: teammates-frozen-life-total-is-their-own
title: Where a team does not share its life total, one player loses life although a teammate can't
rules:
  2026-04: ["810.9h", "119.8"]
game: {variant: team-vs-team, teams: [[Alex, Bianca], [Carissa, Dan]], turn: Carissa}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Platinum Emperion]
  - name: Carissa
    battlefield: [Mountain]
    hand: [Shock]
  - name: Dan
steps:
  - {cast: Shock, by: Carissa, targets: [Alex]}
  - resolve: all
  - expect: {players: {Alex: {life: 18}}}
