format: 1
id: triskaidekaphobia-opponent-loses-first
title: With Triskaidekaphobia an opponent on 13 loses before its controller's last life goes
rules:
  2026-04: ["608.2c", "104.2a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Triskaidekaphobia
notes: From the ruling of 2018-03-16 on Triskaidekaphobia.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    life: 1
    battlefield: [Triskaidekaphobia]
  - name: Bianca
    life: 13
steps:
  - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, mode: 2}]}
  - {resolve: all}
  - {expect: {players: {Alex: {status: won}, Bianca: {status: lost}}}}
