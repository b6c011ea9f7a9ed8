task-result = 📋 { $task }
task-failed =
    ⚠️ Esta tarefa falhou: { $task }

    { $cause } Se quiser que eu tente de novo, é só pedir.
task-tools-failed = ⚠️ Uma etapa falhou ({ $tools }), então este resultado pode estar incompleto ou errado.
task-no-result = Ela terminou sem resultado.
task-broke = O modelo não respondeu, ou algo deu errado do meu lado.

task-too-many = Este chat já tem { $most } tarefas em andamento. Espere uma terminar, ou cancele uma.
task-unknown = Não há nenhuma tarefa com esse id neste chat. Um lembrete se cancela com cancel_callback.
task-not-yours = Só quem pediu essa tarefa, ou um admin, pode cancelá-la.
task-over = Essa tarefa já terminou.
