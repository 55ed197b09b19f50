format: 1
name: Deadly Allure
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Target creature gains deathtouch until end of turn and must be blocked this turn if able.
  Flashback {G}
