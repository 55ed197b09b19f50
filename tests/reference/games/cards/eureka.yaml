format: 1
name: Eureka
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Starting with you, each player may put a permanent card from their hand onto the battlefield. Repeat this process until no one puts a card onto the battlefield.
