format: 1
id: any-trigger-of-a-wizard-is-doubled
title: Roaming Throne doubles another Wizard's trigger, whatever causes it, and not its own
rules:
  2026-04: ["603.2d"]
players:
  - {name: Alex, hand: [Shock], battlefield: [{card: Roaming Throne, chosen: {type: Wizard}}, Coruscation Mage, Mountain]}
  - {name: Bianca, hand: [Unsummon], battlefield: [Island]}
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, order: [{ability: Coruscation Mage, nth: 1}, {ability: Coruscation Mage, nth: 2}], if_asked: true}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}}
  - {cast: Unsummon, by: Bianca, targets: [Roaming Throne]}
  - expect: {game: {stack: [Roaming Throne, Unsummon]}}
