"""Words that show that a message is in Portuguese."""

LETTERS = "áàâãçéêíóôõúºª"  # beyond ASCII
SURE = """
lembr* amanhã amanh amn hoje hj ontem manhã manhãs noite noites cedo meio meia daqui depois agora feira terça terças
quarta quartas quintas sexta sextas segundas janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
não nao pra pras ao aos nas das uma já você vc eu meu meus minha minhas isso tudo também tbm
mais então tenho tem preciso quero pode esquec* esqueç* obrigad* obg valeu vlw olá pfv feito feita fiz pronto tomei
paguei liguei comprei terminei concluí* adia adiar adie muda mudar mude passa remarc* antecip* pula pular pule exclui*
desfaz* desfaç* adicion* cria criar crie bota põe mostra deixa alarme soneca acorda acorde quando qual quais oq ainda
melhor ligar fazer pegar levar tirar reunião remédio remédios úteis útil vem duas dois fim vezes
"""
COMMON = """
a as o os e de do dos no nos um por para que me se está tá ou cada todo toda todos todas dia dias semana semanas mês
meses ano anos hora horas h hs minuto minutos min tarde madrugada segunda quinta sábado sábados domingo domingos abril
agosto antes dentro esta este essa esse próxima próximo lista favor menos só novo cancela cancelar apaga apagar pausa
avisa avise coloca marca tira comprar pagar tomar buscar ir três ok seg qua qui sex sab compras quis dizer
pro pros na da em com até oi sim
"""
# A request is only proposed if it holds "as duas" after a verb, which may be "both of them", or a "4h" with no word
# before it to say whether it is four o'clock or four hours.
AMBIGUOUS = (
    r"[aei]r as duas\b(?! horas| da | e meia)"
    r"|^(?!.*\b(?:[àa]s|em|daqui|cada|mais|antes|hoje|hj|amanh[ãa]|dia|timer)\b)(?:.* [1-5]|[3-5]) ?h\W*$"
)
