format: 1
id: myojin-of-nights-reach-command-zone-is-not-hand
title: Myojin of Night's Reach cast from the command zone gets no divinity counter
rules:
  2026-04: ["903.8", "614.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Myojin%20of%20Night%27s%20Reach
notes: From the ruling of 2013-07-01 on Myojin of Night's Reach.
game: {variant: commander}
players:
  - name: Alex
    command: [{card: Myojin of Night's Reach, commander: true}]
    battlefield: [8 Swamp]
  - name: Bianca
steps:
  - {cast: Myojin of Night's Reach, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Myojin of Night's Reach: {zone: battlefield, counters: {divinity: 0}}}}}
