import pytest

from chartgate.llm.local_prompting import Prompting
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.dictation import Dictation, Label
from chartgate.training.options import TrainingOptions


@pytest.fixture(scope="session")
def flowsheet():
    return Schema(
        [
            Concept("1", "Pulse", ValueType.NUMERIC),
            Concept("2", "Nausea", ValueType.SINGLE_SELECT, ("Yes", "No")),
            Concept("3", "Breath sounds", ValueType.MULTI_SELECT, ("wheezes", "crackles", "clear")),
            Concept("4", "Diet", ValueType.STRING),
        ]
    )


@pytest.fixture(scope="session")
def labelled():
    rows = []
    for number in range(12):
        nausea, answer = (("Denies nausea", "No"), ("Has nausea", "Yes"))[number % 2]
        text = f"Pulse {70 + number}. {nausea}. Wheezes and crackles. Diet is soft."
        values = [("1", 70 + number), ("2", answer), ("3", "wheezes"), ("3", "crackles")]
        labels = tuple(Label(*value) for value in (*values, ("4", "soft")))
        rows.append(Dictation(str(number), text, labels))
    return rows


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory, unavailable, labelled):
    """An untrained model of the default base's architecture, with two small layers."""
    try:
        import peft  # noqa: F401
        import torch
        from tokenizers import ByteLevelBPETokenizer
        from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM
    except ImportError:
        unavailable("needs the train extra")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("base")
    words = "Note: Chart: Pulse: Nausea: Breath sounds: Diet: ? Yes No clear wheezes soft ."
    pieces = ByteLevelBPETokenizer()
    texts = [words, words, *(item.transcript.lower() for item in labelled)]
    pieces.train_from_iterator(texts, special_tokens=["<end>"], show_progress=False)
    pieces.save(str(folder / "tokenizer.json"))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "tokenizer.json"), eos_token="<end>"
    )
    tokenizer.save_pretrained(folder)
    config = Qwen3Config(
        vocab_size=len(tokenizer),
        hidden_size=48,
        intermediate_size=96,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=1,
        head_dim=24,
        max_position_embeddings=2048,
        initializer_range=0.2,
    )
    Qwen3ForCausalLM(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def options(tiny_base):
    return TrainingOptions(
        base=str(tiny_base),
        prompting=Prompting(
            window_characters=1, shortlist=2, options_shown=0, instruction="Chart:"
        ),
        epochs=(5, 0.5),
        learning_rates=(1e-2, 1e-3),
        patience=10,
    )


@pytest.fixture(scope="session")
def trained(tmp_path_factory, labelled, flowsheet, options):
    """The folder of a finished run, and its summary."""
    from chartgate.training.finetuning import finetune

    folder = tmp_path_factory.mktemp("trained") / "model"
    return folder, finetune(labelled, flowsheet, folder, options)
