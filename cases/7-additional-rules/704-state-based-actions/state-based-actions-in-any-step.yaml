format: 1
id: state-based-actions-in-any-step
title: State-based actions apply in the upkeep and the end step, to either player's creatures
rules:
  2008-10: ["420.2"]
  2026-04: ["704.2"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Runeclaw Bear]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain, Grizzly Bears]
steps:
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      game: {step: upkeep}
      cards:
        Grizzly Bears: {zone: graveyard}
  - advance: end
  - cast: Lightning Bolt
    by: Bianca
    targets: [Runeclaw Bear]
  - resolve: all
  - expect:
      game: {step: end}
      cards:
        Runeclaw Bear: {zone: graveyard}
