format: 1
id: goblin-grenade-noncreature-goblin
title: Goblin Grenade can be paid for with a Goblin enchantment
rules:
  2026-04: ["308.2", "109.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Goblin%20Grenade
notes: From the ruling of 2011-09-22 on Goblin Grenade.
players:
  - name: Alex
    hand: [Goblin Grenade]
    battlefield: [Mountain, Boggart Mischief]
  - name: Bianca
steps:
  - {cast: Goblin Grenade, by: Alex, targets: [Bianca], choices: [{by: Alex, pick: [Boggart Mischief], if_asked: true}]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 15}}, cards: {Boggart Mischief: {zone: graveyard}}}}
