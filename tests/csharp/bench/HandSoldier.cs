using Npc;

/// <summary>
/// behaviors/soldier.npc by hand, as far as the benchmark leads it: a switch that is polled at each step.
/// </summary>
internal sealed class HandSoldier
{
    private readonly Memory[] _seen = new Memory[4];
    private readonly ulong _entity;
    private int _memories, _ammo = 6, _restUntil;
    private Leaf _leaf;
    private ulong _enemy;
    private Vec3 _enemyAt;
    private float _range;
    private bool _ended;
    private uint _seed;

    public HandSoldier(ulong entity)
    {
        _entity = entity;
        _seed = (uint)entity * 2654435761;
        Rest(1);
    }

    private enum Leaf { Wait, Fidget, Attack, Approach, Reload, Chase, Search, Dead }

    public int Health { get; set; } = 100;

    public void Remember(ulong subject, Vec3 at, int expires)
    {
        int i = 0;
        while (i < _memories && _seen[i].Subject != subject)
        {
            i++;
        }
        if (i == _memories)
        {
            i = _memories < _seen.Length ? _memories++ : 0;
        }
        _seen[i] = new Memory { Subject = subject, At = at, Expires = expires, Fresh = true };
    }

    public void Think(Game game, int tick)
    {
        bool sees = Look(game, tick);
        if (Health <= 0)
        {
            _leaf = Leaf.Dead;
        }
        else if (_enemy != 0)
        {
            Fight(game, sees);
        }
        else
        {
            if (_leaf == Leaf.Wait && tick >= _restUntil)
            {
                Begin(game, Leaf.Fidget, Game.PlayTicks);
            }
            if (_leaf == Leaf.Fidget && game.Continue(_entity, Work.Play) == Status.Succeeded)
            {
                Rest(tick + 1);
            }
        }
    }

    private bool Look(Game game, int tick)
    {
        bool sees = false;
        for (int i = 0; i < _memories; i++)
        {
            ref Memory memory = ref _seen[i];
            if (memory.Expires <= tick)
            {
                memory = _seen[--_memories];
                i--;
                continue;
            }
            if (memory.Fresh && (memory.Subject == _enemy || (_enemy == 0 && game.IsEnemy(memory.Subject))))
            {
                (_enemy, _enemyAt, _range) = (memory.Subject, memory.At, game.RangeTo(memory.At));
            }
            memory.Fresh = false;
            sees |= memory.Subject == _enemy;
        }
        return sees;
    }

    private void Fight(Game game, bool sees)
    {
        bool wasCalm = _leaf <= Leaf.Fidget;
        if (wasCalm)
        {
            game.Note(Work.Say);
        }
        else
        {
            _range = game.RangeTo(_enemyAt);
        }
        bool canShoot = sees && _range < 20;
        bool interrupted = _leaf == Leaf.Attack ? !sees : _leaf == Leaf.Chase ? canShoot : _leaf == Leaf.Search && sees;
        if (_ended && _leaf == Leaf.Approach)
        {
            Begin(game, Leaf.Reload, Game.PlayTicks);
        }
        else if (wasCalm || _ended || interrupted)
        {
            Choose(game, sees, canShoot);
        }
        game.Note(Work.Track);
        Work work = _leaf == Leaf.Attack ? Work.Shoot : _leaf == Leaf.Reload ? Work.Play : Work.Move;
        _ended = game.Continue(_entity, work) == Status.Succeeded;
        if (_ended)
        {
            _ammo = _leaf == Leaf.Attack ? _ammo - 1 : _leaf == Leaf.Reload ? 6 : _ammo;
        }
    }

    private void Choose(Game game, bool sees, bool canShoot)
    {
        if (_ammo <= 0)
        {
            game.Note(Work.Say);
            game.Note(Work.Claim);
            Begin(game, Leaf.Approach, Game.MoveTicks);
        }
        else if (canShoot)
        {
            Begin(game, Leaf.Attack, Game.ShotTicks);
        }
        else
        {
            Begin(game, sees ? Leaf.Chase : Leaf.Search, Game.MoveTicks);
        }
    }

    private void Begin(Game game, Leaf leaf, int ticks)
    {
        _leaf = leaf;
        game.Begin(_entity, ticks);
    }

    private void Rest(int tick)
    {
        _seed = _seed * 1664525 + 1013904223;
        _leaf = Leaf.Wait;
        _restUntil = tick + 240 + (int)((_seed >> 8) % 241);
    }

    private struct Memory
    {
        public ulong Subject;
        public Vec3 At;
        public int Expires;
        public bool Fresh;
    }
}
