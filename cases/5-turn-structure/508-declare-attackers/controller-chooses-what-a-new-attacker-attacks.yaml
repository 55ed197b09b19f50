format: 1
id: controller-chooses-what-a-new-attacker-attacks
title: A token that enters attacking may attack a planeswalker while the declared attacker attacks the player
rules:
  2026-04: ["508.4"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Mardu Ascendancy]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [ajani]}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 18}}
      cards: {ajani: {loyalty: 3}}
