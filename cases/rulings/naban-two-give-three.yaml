format: 1
id: naban-two-give-three
title: Two of Naban, Dean of Iteration make an ability trigger three times, not four
rules:
  2026-04: ["603.2d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Naban%2C%20Dean%20of%20Iteration
notes: From the ruling of 2018-04-27 on Naban, Dean of Iteration.
players:
  - name: Alex
    hand: [Fugitive Wizard]
    battlefield: [Mirror Gallery, '2 Naban, Dean of Iteration', Soul Warden, Island]
  - name: Bianca
steps:
  - {cast: Fugitive Wizard, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 23}}}}
